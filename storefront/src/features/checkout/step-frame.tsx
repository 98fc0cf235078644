import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  title: string;
  summary: ReactNode;
  children: ReactNode;
}

/** A step beside its summary. The heading takes the focus, so that each step starts at its top. */
export function StepFrame({ title, summary, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-10">
      <div className="card">
        <h2 ref={heading} tabIndex={-1} className="mb-5 text-2xl">
          {title}
        </h2>
        {children}
      </div>
      {summary}
    </div>
  );
}
