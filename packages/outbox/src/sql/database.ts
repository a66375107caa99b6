import { Effect, Option, Predicate } from "effect"
import type * as SqlClient from "effect/sql/SqlClient"
import * as SqlError from "effect/sql/SqlError"
import { StoreError } from "../errors.ts"
import { chainOf, describe } from "../internal/text.ts"
import { within } from "../internal/within.ts"

export type Statement = readonly [text: string, parameters: ReadonlyArray<unknown>]

type Row = Readonly<Record<string, unknown>>

/** The rows of each of some statements. */
export type Results = ReadonlyArray<ReadonlyArray<Row>>

/** Sends statements in one round trip, where the driver can. */
export type Pipeline = (statements: ReadonlyArray<Statement>) => Effect.Effect<Results, StoreError>

export const quote = (identifier: string): string => `"${identifier.replaceAll('"', '""')}"`

/** A database that has gone silent must not hold up a shutdown. The driver drops a connection that is given up on. */
const rollbackTimeout = "5 seconds"

/** Lost connections, exhausted resources, shutdowns, I/O errors, and a standby where the primary was. */
const outageCodes = /^(08|53|57P|58|25006|25P03)/
/** Serialization failures and deadlocks. */
const conflictCodes = /^(40001|40P01)/

const isOutage = (link: unknown) =>
  SqlError.isSqlError(link) && (link.reason._tag === "ConnectionError" || link.reason._tag === "AuthenticationError")

/** A field of the error that PostgreSQL itself raised, wherever in the chain of causes that is. */
export const fieldOf = (error: unknown, field: "code" | "constraint"): string | undefined =>
  chainOf(error)
    .map((link) =>
      Predicate.hasProperty(link, "severity") && Predicate.hasProperty(link, field) ? link[field] : undefined,
    )
    .find(Predicate.isString)

export const diagnose = (error: unknown): StoreError["kind"] => {
  const chain = chainOf(error)
  const known = chain.find((link) => link instanceof StoreError)
  if (known) return known.kind
  const code = fieldOf(error, "code") ?? ""
  return conflictCodes.test(code)
    ? "conflict"
    : outageCodes.test(code) || chain.some(isOutage)
      ? "unavailable"
      : "failed"
}

export const toStoreError = (error: SqlError.SqlError): StoreError =>
  new StoreError({ kind: diagnose(error), message: describe(chainOf(error).at(-1)), cause: error })

/** Runs code that may throw while it builds a statement or reads a result. */
export const attempt = <A>(evaluate: () => A) =>
  Effect.try({
    try: evaluate,
    catch: (cause) =>
      cause instanceof StoreError ? cause : new StoreError({ kind: "failed", message: describe(cause), cause }),
  })

/** Changes settings until the transaction ends. */
export const configure = (settings: Readonly<Record<string, string>>): Statement => {
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', true)`)
  return [`SELECT WHERE concat(${calls.join(", ")}) = ''`, []]
}

const merge = (statements: ReadonlyArray<Statement>): Statement => {
  const parameters: Array<unknown> = []
  const steps = statements.map(([text, values], index) => {
    const before = parameters.push(...values) - values.length
    const renumbered = text.replace(/"[^"]*"|\$(\d+)/g, (name, n?: string) => (n ? `$${before + Number(n)}` : name))
    return `step${index} AS MATERIALIZED (${renumbered})`
  })
  const results = steps.map((_, index) => `to_json(ARRAY(SELECT s FROM step${index} s))`)
  return [`WITH ${steps.join(", ")} SELECT to_json(ARRAY[${results.join(", ")}])::text AS results`, parameters]
}

export type Database = ReturnType<typeof makeDatabase>

/** One schema of a `SqlClient`, with the driver's errors diagnosed. */
export const makeDatabase = (client: SqlClient.SqlClient, name: string) => {
  const sql = client.withoutTransforms()

  return {
    sql,
    name,
    /** The schema's name, quoted for a statement. */
    schema: quote(name),

    inTransaction: Effect.map(Effect.serviceOption(sql.transactionService), Option.isSome),

    /** Joins the caller's transaction, if any. */
    query: <A extends object = Row>(text: string, parameters: ReadonlyArray<unknown> = []) =>
      Effect.mapError(sql.unsafe<A>(text, parameters), toStoreError),

    /**
     * Runs statements in sequence as a single one, which the driver prepares, as it does not those of a pipeline.
     * Each must have a result, and none sees the writes of another.
     */
    asOne: (statements: ReadonlyArray<Statement>): Effect.Effect<Results, StoreError> =>
      sql
        .unsafe<{ results: string }>(...merge(statements))
        .pipe(
          Effect.mapBoth({ onFailure: toStoreError, onSuccess: ([row]): Results => JSON.parse(row?.results ?? "") }),
          Effect.withTracerEnabled(false),
        ),

    /**
     * A transaction in two round trips where `withTransaction` takes four: `body` sends BEGIN with its reads and
     * COMMIT with its writes. If it fails or is interrupted, the transaction is rolled back.
     */
    pipelined: <A>(body: (send: Pipeline) => Effect.Effect<A, StoreError>): Effect.Effect<A, StoreError> =>
      Effect.scoped(
        Effect.flatMap(Effect.mapError(sql.reserve, toStoreError), (connection) => {
          const send: Pipeline = (statements) =>
            Effect.mapError(
              connection.executeBatch?.(statements) ??
                Effect.forEach(statements, ([text, parameters]) => connection.execute(text, parameters, undefined)),
              toStoreError,
            )
          return Effect.onError(body(send), () =>
            within(rollbackTimeout, connection.executeUnprepared("ROLLBACK", [], undefined)),
          )
        }),
      ),
  }
}
