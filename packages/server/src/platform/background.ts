import { keepGoing } from "@elementapi/outbox"
import { Effect, type Scope } from "effect"

/** Repeats a step, which does its own waiting, until the scope closes. */
export const inBackground = <R>(
  subject: string,
  step: Effect.Effect<unknown, unknown, R>,
): Effect.Effect<void, never, R | Scope.Scope> =>
  keepGoing(subject, step).pipe(Effect.withTracerEnabled(false), Effect.forkScoped, Effect.asVoid)
