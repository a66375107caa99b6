import type { ReactNode } from "react"
import { codeOf, type Load, Loaded, Notice } from "../ui/index.ts"
import { useSession } from "./session.ts"
import { SignInForm } from "./SignInFirst.tsx"

/** What a guarded route answered with, or `null` if it turned the visitor away. */
export const unlessRefused = <Value,>(call: Promise<Value>): Promise<Value | null> =>
  call.catch((error: unknown) =>
    ["UNAUTHENTICATED", "FORBIDDEN"].includes(codeOf(error)) ? null : Promise.reject(error),
  )

/** The server decides who gets in, since the operator's cookie belongs to no account. */
export const Admitted = <Value,>(props: {
  readonly load: Load<Value | null>
  /** Says whom the page is for. */
  readonly closed: string
  readonly children: (value: Value) => ReactNode
}) => {
  const { status } = useSession()
  return (
    <Loaded load={props.load}>
      {(value) =>
        value === null ? (
          <div className="stack">
            <Notice>{props.closed}</Notice>
            {status === "signedOut" && <SignInForm onDone={props.load.reload} />}
          </div>
        ) : (
          props.children(value)
        )
      }
    </Loaded>
  )
}
