import { SERVICE_TITLES } from "@lbl/domain/quote/services";
import { Nozzle, SHAPES, Stack } from "../../ui/print-art.tsx";

/** Each `id` is an anchor on the Services page and a value of `/contact?service=`. */
export const SERVICES = [
  {
    id: "custom-printing",
    title: SERVICE_TITLES["custom-printing"],
    wash: "bg-blush/45",
    art: <Stack shape={SHAPES.vase} fills={["fill-ember", "fill-flame", "fill-flame"]} />,
  },
  {
    id: "prototyping",
    title: SERVICE_TITLES.prototyping,
    wash: "bg-mint/35",
    art: (
      <>
        <Stack shape={SHAPES.lamp} fills={["fill-plate-light"]} x={-38} printed={9} />
        <Stack shape={SHAPES.lamp} fills={["fill-plate-light", "fill-flame"]} x={38} />
        <Nozzle x={-10} y={-54} />
      </>
    ),
  },
  {
    id: "production",
    title: SERVICE_TITLES.production,
    wash: "bg-sun/35",
    art: [-50, 0, 50].flatMap((x) =>
      [0, -44].map((y) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <Stack shape={SHAPES.pot} fills={[y ? "fill-flame" : "fill-plate-light"]} />
        </g>
      )),
    ),
  },
  {
    id: "design",
    title: SERVICE_TITLES.design,
    wash: "bg-sand",
    art: (
      <>
        <Stack shape={SHAPES.pawn} fills={["fill-ember"]} printed={5} />
        <path
          d="M44-84h12M50-84v80M44-4h12M-30-98v8M-30-94h60M30-98v8"
          strokeWidth={2}
          className="stroke-current"
        />
      </>
    ),
  },
] as const;
