import { useEffect, useEffectEvent, useState } from "react"
import { type Load, useLoad } from "./useLoad.ts"

const pauseAfterFailureMillis = 10_000

/** Like `useLoad`, and loads again after `pauseMillis` while the page is on show. A failure keeps the last value. */
export const useFresh = <Value>(
  load: () => Promise<Value>,
  inputs: Parameters<typeof useLoad>[1],
  pauseMillis: (value: Value) => number | undefined = () => 10_000,
): Load<Value> => {
  const key = JSON.stringify(inputs)
  const latest = useLoad(async () => ({ value: await load() }), inputs)
  const [kept, keep] = useState<{ readonly key: string; readonly answer: { readonly value: Value } }>()
  if (latest.status === "ready" && kept?.answer !== latest.value) keep({ key, answer: latest.value })
  const answer = latest.status === "ready" ? latest.value : kept?.key === key ? kept.answer : undefined

  const [failedAfter, setFailedAfter] = useState<typeof answer>()
  if (latest.status === "failed" && failedAfter !== answer) setFailedAfter(answer)

  const pause = answer && pauseMillis(answer.value)
  const refresh = useEffectEvent(() => void (document.hidden || latest.reload()))
  const settled = latest.status === "ready" ? latest.value : latest.status
  useEffect(() => {
    if (pause === undefined || settled === "loading") return
    // The pause starts when an answer has come, so a slow server is not asked again before it has answered.
    const timer = setTimeout(refresh, settled === "failed" ? Math.max(pause, pauseAfterFailureMillis) : pause)
    document.addEventListener("visibilitychange", refresh)
    return () => {
      clearTimeout(timer)
      document.removeEventListener("visibilitychange", refresh)
    }
  }, [pause, settled])

  const { reload } = latest
  if (answer) return { status: "ready", value: answer.value, reload, isStale: failedAfter === answer }
  return latest.status === "failed" ? latest : { status: "loading", reload }
}
