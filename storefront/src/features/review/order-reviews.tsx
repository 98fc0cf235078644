import type { Reviewable } from "@lbl/domain/review/schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { useIsMutating, useMutation } from "@tanstack/react-query";
import { type ReactNode, useId, useRef, useState } from "react";
import { explain } from "../../api/store-error.ts";
import { callStore } from "../../api/store.ts";
import { Button } from "../../ui/button.tsx";
import { TextArea } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import type { OrderAccess } from "@lbl/domain/order/links";
import { trackingQuery } from "../order/queries.ts";
import { PictureAnswer, SENDING_PICTURE } from "../product/picture-answer.tsx";
import { ReviewBody } from "./review-body.tsx";
import { Star, STARS } from "./stars.tsx";

interface Props {
  access: OrderAccess;
  item: Reviewable;
}

function ReviewForm({
  access: { reference, key },
  item,
  onDone,
}: Props & { onDone: () => void }): ReactNode {
  const { product_id, review } = item;
  const name = useId();
  const [stars, setStars] = useState(review?.stars ?? 0);
  const [text, setText] = useState(review?.text ?? "");
  // Undefined keeps the photo that the review has.
  const [upload_id, setUpload] = useState<string | null>();
  const isSendingPhoto = useIsMutating({ mutationKey: SENDING_PICTURE }) > 0;
  const send = useMutation({
    mutationFn: async (_: void, { client }) => {
      await callStore(client, "POST /store/tracking/:reference/reviews", {
        reference,
        body: { key, product_id, stars, text, upload_id },
      });
      await client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey });
      toast({ title: "Thank you for your review" });
      onDone();
    },
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        send.mutate();
      }}
    >
      <div role="radiogroup" aria-label={`Stars for ${item.title}`} className="-ml-1.5 flex">
        {STARS.map((star) => (
          <label
            key={star}
            className="relative grid size-11 place-items-center rounded-xl has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              aria-label={star === 1 ? "1 star" : `${star} stars`}
              checked={star === stars}
              onChange={() => setStars(star)}
              className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
            />
            <Star isLit={star <= stars} className="size-8" />
          </label>
        ))}
      </div>
      {stars > 0 && (
        <div className="mt-3">
          <TextArea
            label="Your words (optional)"
            maxLength={LIMITS.review}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <PictureAnswer
            label="A photo (optional)"
            hint="It shows with your review."
            error={undefined}
            isAnswered={Boolean(upload_id)}
            onChange={(upload) => setUpload(upload?.id ?? null)}
          />
          {review?.photo_url && upload_id === undefined && (
            <button type="button" className="link mb-3 block py-1" onClick={() => setUpload(null)}>
              Remove my earlier photo
            </button>
          )}
          {send.error && (
            <Notice tone="bad" className="mb-3">
              {explain(send.error)}
            </Notice>
          )}
          <Button type="submit" busy={send.isPending || isSendingPhoto} className="max-sm:w-full">
            Post review
          </Button>
          {review && (
            <button type="button" className="link px-4 py-3 max-sm:w-full" onClick={onDone}>
              Leave it as it was
            </button>
          )}
        </div>
      )}
    </form>
  );
}

function Item({ access, item }: Props): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed goes, and would take the keyboard's place with it.
  const show = (isForm: boolean): void => {
    heading.current?.focus();
    setChanging(isForm);
  };
  const { title, review } = item;
  return (
    <li className="space-y-2 border-t border-line pt-4">
      <h3 ref={heading} tabIndex={-1} className="text-lg wrap-anywhere">
        {title}
      </h3>
      {review && !isChanging ? (
        <>
          <ReviewBody review={review} />
          {review.hidden && (
            <p className="text-sm text-muted">This review is not shown in the shop.</p>
          )}
          <button className="link py-1" onClick={() => show(true)}>
            Change my review
          </button>
        </>
      ) : (
        <ReviewForm access={access} item={item} onDone={() => show(false)} />
      )}
    </li>
  );
}

export function OrderReviews({
  access,
  items,
}: {
  access: OrderAccess;
  items: Reviewable[];
}): ReactNode {
  return (
    <WhenReady className="card min-w-0">
      <h2 className="text-2xl">How did it turn out?</h2>
      <p className="mt-1 text-sm text-muted">
        Your review shows on the product, with your first name and initial.
      </p>
      <ul className="mt-4 space-y-4">
        {items.map((item) => (
          <Item key={item.product_id} access={access} item={item} />
        ))}
      </ul>
    </WhenReady>
  );
}
