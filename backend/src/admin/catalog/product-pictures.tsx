import { LIMITS } from "@lbl/domain/values/limits";
import { ArrowLeft, ArrowRight, Trash } from "@medusajs/icons";
import { Badge, Button, clx, IconButton } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { FormSection } from "../forms/form-section";
import { tellFailed } from "../forms/outcome";
import { Choice } from "../page/choice";
import { TAP_TARGET } from "../page/tap-target";
import { Picture, storedName } from "./picture";
import { PictureAdder, storePicture } from "./picture-adder";
import type { ProductValues } from "./product-values";

/** The API and Medusa's import take any address, but the shop shows only its own pictures. */
function CopyToShop({
  url,
  onCopied,
}: {
  url: string;
  onCopied: (url: string) => void;
}): ReactNode {
  const copy = useMutation({
    mutationFn: () => storePicture(url),
    onSuccess: onCopied,
    onError: (error) => tellFailed("Failed to copy the picture", error),
  });
  return (
    <div className="txt-compact-small text-ui-fg-subtle bg-ui-bg-component flex aspect-square flex-col items-center justify-center gap-2 p-2 text-center">
      On another site, so shoppers do not see it
      <Button
        type="button"
        variant="secondary"
        size="small"
        className={TAP_TARGET}
        isLoading={copy.isPending}
        onClick={() => copy.mutate()}
      >
        Copy it here
      </Button>
    </div>
  );
}

const ANY_COLOR = "Any colour";

export function ProductPictures(): ReactNode {
  const { fields, append, move, remove, update } = useFieldArray<ProductValues, "images">({
    name: "images",
  });
  const colors = useWatch<ProductValues, "colors">({ name: "colors" });
  const options = Object.fromEntries([ANY_COLOR, ...colors].map((color) => [color, color]));
  const action = (
    label: string,
    icon: ReactNode,
    onClick: () => void,
    disabled = false,
  ): ReactNode => (
    <IconButton
      type="button"
      variant="transparent"
      aria-label={label}
      className={clx(TAP_TARGET, "grow")}
      {...{ onClick, disabled }}
    >
      {icon}
    </IconButton>
  );

  return (
    <FormSection title="Pictures" hint={`Up to ${LIMITS.pictures}. The first one shows in lists.`}>
      {fields.length > 0 && (
        <ol className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3">
          {fields.map(({ id, url, color }, index) => (
            <li key={id} className="shadow-borders-base relative overflow-hidden rounded-lg">
              {storedName(url) ? (
                <Picture url={url} large />
              ) : (
                <CopyToShop url={url} onCopied={(copy) => update(index, { url: copy, color })} />
              )}
              {index === 0 && (
                <Badge size="2xsmall" className="absolute top-2 left-2">
                  Main
                </Badge>
              )}
              {colors.length > 1 && fields.length > 1 && (
                <div className="px-2 pt-1">
                  <Choice
                    label={`Picture ${index + 1} shows`}
                    value={colors.find((one) => one === color) ?? ANY_COLOR}
                    options={options}
                    onChange={(chosen) =>
                      update(index, { url, color: chosen === ANY_COLOR ? undefined : chosen })
                    }
                  />
                </div>
              )}
              <div className="flex">
                {action(
                  `Move picture ${index + 1} earlier`,
                  <ArrowLeft />,
                  () => move(index, index - 1),
                  index === 0,
                )}
                {action(
                  `Move picture ${index + 1} later`,
                  <ArrowRight />,
                  () => move(index, index + 1),
                  index === fields.length - 1,
                )}
                {action(`Remove picture ${index + 1}`, <Trash />, () => remove(index))}
              </div>
            </li>
          ))}
        </ol>
      )}
      <PictureAdder
        label="Add photos"
        room={Math.max(0, LIMITS.pictures - fields.length)}
        onAdd={(url) => append({ url }, { shouldFocus: false })}
      />
    </FormSection>
  );
}
