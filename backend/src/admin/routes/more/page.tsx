import { ArrowUpRightOnBox, ChevronRight } from "@medusajs/icons";
import { Button, clx, Container, toast } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, use } from "react";
import { Link } from "react-router-dom";
import { logOut } from "../../admin-api";
import { MORE } from "../../frame/places";
import { ThemeContext, THEMES } from "../../frame/theme";
import { Choice } from "../../page/choice";
import { PageHeading } from "../../page/page-heading";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";

function Logout(): ReactNode {
  const logout = useMutation({
    mutationFn: logOut,
    networkMode: "always",
    // A fresh page keeps nothing of the orders in memory.
    onSuccess: () => window.location.assign("/app/today"),
    onError: (error) => toast.error("You are still logged in", { description: error.message }),
  });
  return (
    <Button variant="secondary" className={TAP_TARGET} onClick={() => logout.mutate()}>
      Logout
    </Button>
  );
}

function Appearance(): ReactNode {
  const choice = use(ThemeContext);
  return (
    choice && (
      <Container className={ROW}>
        <Choice
          label="Appearance"
          options={THEMES}
          value={choice.theme}
          onChange={choice.setTheme}
        />
      </Container>
    )
  );
}

const MorePage = (): ReactNode => (
  <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
    <Container className="p-0">
      <PageHeading title="More">
        <Button asChild variant="secondary" className={TAP_TARGET}>
          <a href="/" target="_blank" rel="noreferrer">
            View shop <ArrowUpRightOnBox />
          </a>
        </Button>
        <Logout />
      </PageHeading>
    </Container>
    {Object.entries(MORE).map(([title, pages]) => (
      <Section key={title} title={title}>
        {pages.map(({ to, label, hint }) => (
          <Link
            key={to}
            to={to}
            className={clx(
              ROW,
              "hover:bg-ui-bg-base-hover flex items-center py-2 last:rounded-b-lg",
            )}
          >
            <span className="txt-medium-plus flex grow flex-col">
              {label} <span className="txt-small text-ui-fg-subtle">{hint}</span>
            </span>
            <ChevronRight aria-hidden className="text-ui-fg-muted shrink-0" />
          </Link>
        ))}
      </Section>
    ))}
    <Appearance />
  </div>
);

export default MorePage;
