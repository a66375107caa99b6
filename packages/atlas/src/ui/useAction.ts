import { useRef, useState } from "react"
import { announce } from "./server.ts"

type Outcome = { readonly status: "idle" | "busy" | "done" } | { readonly status: "failed"; readonly error: unknown }

/** Runs one action at a time, so a double click does it once. */
export const useAction = () => {
  const [outcome, setOutcome] = useState<Outcome>({ status: "idle" })
  const isBusy = useRef(false)
  const run = async (action: () => Promise<unknown>) => {
    if (isBusy.current) return
    isBusy.current = true
    setOutcome({ status: "busy" })
    try {
      await action()
      setOutcome({ status: "done" })
    } catch (error) {
      setOutcome({ status: "failed", error })
      announce(error)
    }
    isBusy.current = false
  }
  return { ...outcome, run }
}
