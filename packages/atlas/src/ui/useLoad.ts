import { useEffect, useState } from "react"
import { announce } from "./server.ts"

type Outcome<Value> =
  | { readonly status: "loading" }
  | { readonly status: "failed"; readonly error: unknown }
  | { readonly status: "ready"; readonly value: Value }

export type Load<Value> = Outcome<Value> & {
  readonly reload: () => void
  /** The latest try of `useFresh` failed, and the value is from an earlier one. */
  readonly isStale?: boolean
}

export const valueOf = <Value>(load: Load<Value>): Value | undefined =>
  load.status === "ready" ? load.value : undefined

/** Runs `load` at first and whenever `inputs` change. A late answer is dropped; `reload` keeps a value on show. */
export const useLoad = <Value>(
  load: () => Promise<Value>,
  inputs: ReadonlyArray<string | number | boolean | null | undefined>,
): Load<Value> => {
  const key = JSON.stringify(inputs)
  const [last, setLast] = useState<{ readonly key: string; readonly outcome: Outcome<Value> }>()
  const [round, setRound] = useState(0)
  useEffect(() => {
    let isWanted = true
    load().then(
      (value) => isWanted && setLast({ key, outcome: { status: "ready", value } }),
      (error: unknown) => {
        announce(error)
        if (isWanted) setLast({ key, outcome: { status: "failed", error } })
      },
    )
    return () => void (isWanted = false)
  }, [key, round])
  const reload = () => {
    setLast((current) => (current?.outcome.status === "failed" ? undefined : current))
    setRound((count) => count + 1)
  }
  return { ...(last?.key === key ? last.outcome : { status: "loading" }), reload }
}
