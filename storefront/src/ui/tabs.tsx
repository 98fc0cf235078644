import { type KeyboardEvent, type ReactNode, useId } from "react";
import { WhenReady } from "./when-ready.tsx";

interface Props<Tab extends string> {
  label: string;
  tabs: readonly Tab[];
  selected: Tab;
  onSelect: (tab: Tab) => void;
  /** The selected tab's panel. */
  children: ReactNode;
}

export function Tabs<Tab extends string>(props: Props<Tab>): ReactNode {
  const { label, tabs, selected, onSelect, children } = props;
  const id = useId();
  const at = tabs.indexOf(selected);

  const move = (event: KeyboardEvent): void => {
    const moves: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab);
    document.getElementById(`${id}-${tabs.indexOf(tab)}`)?.focus();
  };

  return (
    <div>
      <WhenReady>
        <div
          role="tablist"
          aria-label={label}
          className="flex border-b border-line"
          onKeyDown={move}
        >
          {tabs.map((tab, index) => (
            <button
              key={tab}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-selected={tab === selected}
              aria-controls={id}
              tabIndex={tab === selected ? 0 : -1}
              className="-mb-px min-h-12 border-b-3 border-transparent px-3 font-bold text-muted hover:text-ink aria-selected:border-ember aria-selected:text-ink sm:px-5"
              onClick={() => {
                onSelect(tab);
              }}
            >
              {tab}
            </button>
          ))}
        </div>
      </WhenReady>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${at}`} tabIndex={0} className="mt-6">
        {children}
      </div>
    </div>
  );
}
