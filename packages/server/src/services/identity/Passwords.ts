import * as NodeCrypto from "@effect/platform-node/NodeCrypto"
import { Problems } from "@elementapi/client/api"
import { Context, Effect, Layer, Semaphore } from "effect"
import { Kdf, Password } from "effect/crypto"
import { SqlClient } from "effect/sql"
import { only } from "../../platform/http.ts"
import { digestOf, newSecret } from "../../platform/secrets.ts"

const windowMinutes = 15
const wrongPerSource = 10
/** Once an address has drawn so many wrong passwords from all sources, each unknown source gets only a few. */
const siege = { from: 50, wrongPerSource: 3 }

/** Who is guessing. A browser in which the account has signed in, or its session, is known; a network is not. */
export interface Source {
  readonly key: string
  readonly isKnown: boolean
}

/** One password can reach us in several encodings, depending on the keyboard. */
const normalised = (password: string) => password.normalize("NFKC")

const make = Effect.gen(function* () {
  const [sql, argon] = [yield* SqlClient.SqlClient, yield* Password.Password]
  // Node has four threads for such work, and files and name look-ups need them too.
  const inTurn = (yield* Semaphore.make(2)).withPermits(1)
  const hash = (password: string) => inTurn(Effect.orDie(argon.hash(normalised(password))))
  // Checked when an address is unknown, so that the time taken does not tell.
  const decoy = yield* Effect.cached(Effect.uninterruptible(hash(newSecret())))

  /** Adds to a source's wrong guesses, and refuses it if it had already used them up. */
  const count = Effect.fnUntraced(function* (target: string, { key, isKnown }: Source, wrong: 0 | 1) {
    const source = digestOf(key)
    const [fresh, live] = [sql`now() + ${`${windowMinutes} minutes`}::interval`, sql`guesses.expires_at > now()`]
    const own =
      wrong === 0
        ? sql`SELECT count, expires_at FROM identity.guesses WHERE target = ${target} AND source = ${source} AND ${live}`
        : sql`INSERT INTO identity.guesses VALUES (${target}, ${source}, 1, ${fresh}) ON CONFLICT (target, source) DO UPDATE SET
            count = CASE WHEN ${live} THEN guesses.count + 1 ELSE 1 END,
            expires_at = CASE WHEN ${live} THEN guesses.expires_at ELSE excluded.expires_at END
          RETURNING count - 1 AS count, expires_at`
    const { before, seconds, total } = yield* only(sql<{ before: number; seconds: number; total: number }>`
      WITH own AS (${own})
      SELECT coalesce(max(count), 0) AS before, ceil(extract(epoch FROM max(expires_at) - now()))::int AS seconds,
        (SELECT coalesce(sum(count), 0)::int FROM identity.guesses WHERE target = ${target} AND ${live}) AS total
      FROM own`)
    if (before < (isKnown || total < siege.from ? wrongPerSource : siege.wrongPerSource)) return
    return yield* new Problems.RateLimited({
      detail: `password: There were too many wrong tries. Wait ${seconds} seconds, or reset the password`,
      retryAfterSeconds: seconds,
    })
  })

  return {
    hash,
    /**
     * Whether a password is right. Guesses are counted for each source apart, so that none can use up another's. The
     * count is judged again after the slow part, so guesses that are sent at once gain nothing.
     */
    check: Effect.fnUntraced(function* (
      emailKey: string,
      source: Source,
      password: string,
      stored: string | undefined,
    ) {
      const target = digestOf(emailKey)
      yield* count(target, source, 0)
      const isRight = yield* inTurn(Effect.orDie(argon.verify(normalised(password), stored ?? (yield* decoy))))
      yield* count(target, source, isRight ? 0 : 1)
      return isRight
    }),
    forgetGuesses: (emailKey: string) => sql`DELETE FROM identity.guesses WHERE target = ${digestOf(emailKey)}`,
  }
})

/**
 * Argon2id, with 46 MiB and one pass: light enough for a class to sign in at once on a small machine. OWASP rates 19 MiB
 * and two passes the same, but glibc keeps freed blocks of up to 32 MiB, in each thread that has hashed.
 */
const layerArgon = Password.layer({ algorithm: Kdf.argon2id({ memory: 47_104, passes: 1, parallelism: 1 }) }).pipe(
  Layer.provide([NodeCrypto.layerKdf, NodeCrypto.layerSecureRandom]),
)

/** Hashes passwords, and checks them under a limit on guesses. */
export class Passwords extends Context.Service<Passwords, Effect.Success<typeof make>>()(
  "@elementapi/server/Passwords",
) {
  static readonly layer = Layer.provide(Layer.effect(Passwords, make), layerArgon)
}
