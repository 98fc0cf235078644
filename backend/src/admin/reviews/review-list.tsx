import { type OwnerReview, reviewChange } from "@lbl/domain/review/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Badge, Button, clx, Text } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { Picture } from "../catalog/picture";
import { ParagraphsField, TextField } from "../forms/fields";
import { schemaResolver } from "../forms/validation";
import { ConfirmDialog, FormDialog, useShowDialog } from "../page/dialog";
import { useListParams } from "../page/list-params";
import { Empty, Loaded } from "../page/loaded";
import { Pager } from "../page/pager";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

type Change = Partial<Record<"reply" | "hidden_reason", string | null>>;

interface Props {
  review: OwnerReview;
  send: (change: Change) => Promise<unknown>;
}

function ReplyDialog({ review, send }: Props): ReactNode {
  const form = useForm({
    defaultValues: { reply: review.reply ?? "" },
    resolver: schemaResolver<{ reply: string }>(reviewChange),
  });
  return (
    <FormDialog
      title={`Reply to ${review.name}`}
      description="Everyone sees it under the review. Empty it to take it away."
      confirm="Save reply"
      failure="The reply was not saved"
      form={form}
      send={send}
    >
      <ParagraphsField name="reply" label="Your reply" />
    </FormDialog>
  );
}

function HideDialog({ send }: Props): ReactNode {
  const form = useForm({
    defaultValues: { hidden_reason: "" },
    resolver: schemaResolver<{ hidden_reason: string }>(reviewChange),
  });
  return (
    <FormDialog
      title="Hide this review?"
      description="For abuse, or someone's private details. Hiding an honest complaint misleads shoppers."
      confirm="Hide"
      failure="It was not hidden"
      form={form}
      send={send}
    >
      <TextField name="hidden_reason" label="Reason" hint="Only you see it." />
    </FormDialog>
  );
}

function ReviewRow(props: Props): ReactNode {
  const {
    product_title,
    name,
    stars,
    text,
    photo_url,
    reply,
    hidden_reason,
    reference,
    written_at,
  } = props.review;
  const show = useShowDialog();
  const unhide = (
    <ConfirmDialog
      title="Show this review again?"
      description="It counts in the product's stars again."
      confirm="Show"
      failure="It is still hidden"
      send={() => props.send({ hidden_reason: null })}
    />
  );
  return (
    <article className={clx(ROW, "flex flex-col gap-2 wrap-anywhere")}>
      <div>
        <Text weight="plus">
          <span role="img" aria-label={`${stars} of 5 stars`}>
            {"★".repeat(stars).padEnd(5, "☆")}
          </span>{" "}
          {product_title}
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {name} · {formatDateTime(written_at)} ·{" "}
          {reference ? (
            <Link to={`/shop-orders/${reference}`} className="text-ui-fg-interactive">
              {reference}
            </Link>
          ) : (
            "a sample"
          )}
        </Text>
      </div>
      {text && (
        <Text size="small" className="whitespace-pre-line">
          {text}
        </Text>
      )}
      {photo_url && (
        <a
          href={photo_url}
          target="_blank"
          rel="noreferrer"
          aria-label="The buyer's photo"
          className="w-32 overflow-hidden rounded-lg"
        >
          <Picture url={photo_url} large />
        </a>
      )}
      {reply && (
        <Text
          size="small"
          className="bg-ui-bg-subtle rounded-lg p-3 whitespace-pre-line"
        >{`You replied: ${reply}`}</Text>
      )}
      {hidden_reason && (
        <Text size="small">
          <Badge size="2xsmall" color="orange">
            Hidden
          </Badge>{" "}
          {hidden_reason}
        </Text>
      )}
      <div className="flex gap-2">
        <Button
          variant="secondary"
          size="small"
          className={TAP_TARGET}
          onClick={() => show(<ReplyDialog {...props} />)}
        >
          {reply ? "Change reply" : "Reply"}
        </Button>
        <Button
          variant="transparent"
          size="small"
          className={TAP_TARGET}
          onClick={() => show(hidden_reason ? unhide : <HideDialog {...props} />)}
        >
          {hidden_reason ? "Show again" : "Hide"}
        </Button>
      </div>
    </article>
  );
}

export function ReviewList(): ReactNode {
  const [params, change] = useListParams();
  const offset = Number(params.get("offset")) || 0;
  const query = useQuery({
    queryKey: ["shop-reviews", offset],
    queryFn: () => callAdmin("GET /admin/shop/reviews", { query: { offset, limit: 20 } }),
    staleTime: 0,
  });
  const sender = (id: string) => (body: Change) =>
    callAdmin("POST /admin/shop/reviews/:id", { id, body }).finally(() => void query.refetch());
  return (
    <Loaded query={query}>
      {({ reviews, count, limit }) =>
        count === 0 ? (
          <Empty
            title="No reviews yet"
            hint="Buyers are asked in the message that says their order has arrived."
          />
        ) : (
          <>
            {reviews.map((review) => (
              <ReviewRow key={review.id} review={review} send={sender(review.id)} />
            ))}
            <Pager
              count={count}
              limit={limit}
              offset={offset}
              onPage={(to) => change({ offset: String(to) })}
            />
          </>
        )
      }
    </Loaded>
  );
}
