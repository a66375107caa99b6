import type { Client } from "@elementapi/client"
import { type MouseEvent, type ReactNode, useState } from "react"
import { Button, Failure, getClient, useAction, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

/** One item of a list, which fits a phone where a table's row would not. */
export const Item = (props: {
  readonly title: ReactNode
  readonly actions?: ReactNode
  readonly children: ReactNode
}) => (
  <li className="account-item">
    <div>
      <p className="row">{props.title}</p>
      <div className="muted small">{props.children}</div>
    </div>
    <div className="row">{props.actions}</div>
  </li>
)

/** The second half of a double click must not answer the question that the first half raised. */
const onFirstClick = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act()

/** A button for one call. One that cannot be undone asks first. `about` tells a screen reader which item it is for. */
export const ActionButton = (props: {
  readonly label: string
  readonly about: string
  readonly asksFirst?: boolean
  readonly onRun: (client: Client) => Promise<unknown>
}) => {
  const [t, action] = [useTexts(texts), useAction()]
  const [isAsking, setIsAsking] = useState(false)
  const label = isAsking ? t.sure : props.label
  const press = () => {
    setIsAsking(props.asksFirst === true && !isAsking)
    if (isAsking || !props.asksFirst) void action.run(() => getClient().then(props.onRun))
  }
  return (
    <>
      <Button
        small
        variant={isAsking ? "danger" : "plain"}
        aria-label={`${label}: ${props.about}`}
        aria-busy={action.status === "busy"}
        onClick={onFirstClick(press)}
      >
        {label}
      </Button>
      {isAsking && (
        <Button small variant="quiet" onClick={onFirstClick(() => setIsAsking(false))}>
          {t.cancel}
        </Button>
      )}
      {action.status === "failed" && <Failure error={action.error} />}
    </>
  )
}
