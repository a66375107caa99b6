import type { ReactNode } from "react"
import { Button, ButtonLink } from "./buttons.tsx"
import { useTexts } from "./language.ts"
import { Page } from "./Page.tsx"
import { problemTexts } from "./problems.ts"
import { codeOf } from "./server.ts"
import { texts } from "./texts.ts"
import type { Load } from "./useLoad.ts"

export const Loading = () => (
  <p className="loading" role="status">
    {useTexts(texts).loading}
  </p>
)

export const Empty = ({ title, children }: { readonly title: string; readonly children?: ReactNode }) => (
  <div className="empty">
    <p className="empty-title">{title}</p>
    {children}
  </div>
)

export const Notice = (props: {
  readonly tone?: "info" | "success" | "warning" | "danger"
  readonly children: ReactNode
}) => (
  <div className="notice" data-tone={props.tone ?? "info"} role={props.tone === "danger" ? "alert" : "status"}>
    {props.children}
  </div>
)

/** What a failure says, by its code. */
export type Words = Readonly<Record<string, string>>

/** What a client call, or any other promise, rejected with. `words` are this action's own for some codes. */
export const Failure = (props: {
  readonly error: unknown
  readonly words?: Words | undefined
  readonly onRetry?: () => void
}) => {
  const { error, words, onRetry } = props
  const [t, { byCode, tooMany }] = [useTexts(texts), useTexts(problemTexts)]
  const known: Words = { ...byCode, ...words }
  const seconds = error instanceof Error && "retryAfterSeconds" in error && Number(error.retryAfterSeconds)
  const text = seconds ? tooMany(seconds) : known[codeOf(error)]
  return (
    <Notice tone="danger">
      {text ? <p>{text}</p> : <strong>{t.failed}</strong>}
      {!text && error instanceof Error && <p lang="en">{error.message}</p>}
      {onRetry && (
        <Button small onClick={onRetry}>
          {t.retry}
        </Button>
      )}
    </Notice>
  )
}

/** The loading state, the failure with a retry, or the value, under a warning if it is stale. */
export const Loaded = <Value,>(props: {
  readonly load: Load<Value>
  /** Inside another `Loaded`, whose warning is enough. */
  readonly quiet?: boolean
  readonly children: (value: Value) => ReactNode
}) => {
  const [t, { load }] = [useTexts(texts), props]
  if (load.status === "loading") return <Loading />
  if (load.status === "failed") return <Failure error={load.error} onRetry={load.reload} />
  return (
    <>
      {load.isStale && !props.quiet && <Notice tone="warning">{t.stale}</Notice>}
      {props.children(load.value)}
    </>
  )
}

/** A whole page. `children` may suggest what was meant. */
export const NotFound = ({ children }: { readonly children?: ReactNode }) => {
  const t = useTexts(texts)
  return (
    <Page title={t.notFound} description={t.notFoundWhy} eyebrow="404" width="text">
      {children}
      <p>
        <ButtonLink to="/" variant="primary">
          {t.toTable}
        </ButtonLink>
      </p>
    </Page>
  )
}
