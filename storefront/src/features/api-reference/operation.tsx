import type { Content, Operation } from "@lbl/domain/api/openapi";
import type { ReactNode } from "react";
import { Field, Fields } from "./fields.tsx";

/** Styles the lists of `Fields` once, as the page holds a thousand of them. */
export const FIELD_LISTS =
  "text-sm text-muted [&_code]:font-bold [&_code]:text-ink [&_li]:py-1 [&_ul]:border-l-2 [&_ul]:border-line [&_ul]:pl-3";

const HEADING = "mt-3 mb-1 font-sans text-sm font-bold tracking-normal text-ink";

function Bodies({ title, content = {} }: { title: string; content?: Content }): ReactNode {
  return Object.entries(content).map(([type, { schema }]) => (
    <div key={type}>
      <h3 className={HEADING}>{`${title} (${type})`}</h3>
      {schema ? <Fields schema={schema} /> : <p>The file or text itself, not JSON.</p>}
    </div>
  ));
}

interface Props {
  method: string;
  path: string;
  operation: Operation;
}

export function OperationDetails({ method, path, operation }: Props): ReactNode {
  const { operationId, summary, description, parameters, requestBody, responses } = operation;
  return (
    <details id={operationId} className="border-b border-line">
      <summary className="cursor-pointer py-3 marker:text-muted hover:bg-sand">
        <code className="text-sm font-bold">
          <span className="text-ember">{method.toUpperCase()}</span> {path}
        </code>
        <span className="block pl-4 text-sm text-muted">{summary}</span>
      </summary>
      <div className={`pb-4 pl-4 ${FIELD_LISTS}`}>
        {description && <p>{description}</p>}
        {parameters.length > 0 && (
          <>
            <h3 className={HEADING}>Parameters</h3>
            <ul>
              {parameters.map((parameter) => (
                <Field key={parameter.name} {...parameter} />
              ))}
            </ul>
          </>
        )}
        <Bodies title="Body" content={requestBody?.content} />
        <Bodies title="Answer" content={responses[200]?.content} />
      </div>
    </details>
  );
}
