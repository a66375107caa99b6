import { Cause, Effect } from "effect"
import { describe } from "./text.ts"

const firstPauseMillis = 25
const maxPauseMillis = 1000
const maxLoggedCauses = 5

/** Paces a loop through an outage, and logs when it begins, when its cause changes, and when it ends. */
export const makeOutage = (subject: string) => {
  let failures = 0
  const logged = new Set<string>()
  return {
    pause: (cause: Cause.Cause<unknown>): Effect.Effect<void> =>
      Effect.suspend(() => {
        const pause = Effect.sleep(Math.min(maxPauseMillis, firstPauseMillis * 2 ** failures++))
        const reason = describe(Cause.squash(cause))
        if (logged.has(reason) || logged.size >= maxLoggedCauses) return pause
        logged.add(reason)
        return Effect.andThen(Effect.logWarning(`${subject} is held up, and will keep trying: ${reason}`), pause)
      }),
    over: Effect.suspend(() => {
      if (failures === 0) return Effect.void
      failures = 0
      logged.clear()
      return Effect.logInfo(`${subject} is working again`)
    }),
  }
}

/**
 * Runs a step, which does its own waiting, for ever. A failure of any kind only pauses it, for up to a second. It logs
 * when an outage begins, when its cause changes, and when it ends.
 */
export const keepGoing = <R>(
  subject: string,
  step: Effect.Effect<unknown, unknown, R>,
): Effect.Effect<never, never, R> => {
  const outage = makeOutage(subject)
  return Effect.forever(Effect.matchCauseEffect(step, { onFailure: outage.pause, onSuccess: () => outage.over }), {
    disableYield: true,
  })
}
