import { Effect } from "effect"
import type { Rows } from "../Store.ts"
import type { Table } from "../Table.ts"
import { makeCommit } from "./commit.ts"
import { attempt, configure, type Database, type Statement } from "./database.ts"
import { type Mapping, mappingOf, parseRows } from "./mapping.ts"
import type { Insert } from "./outgoing.ts"

export const makeRows = (database: Database, insert: Insert): Rows => {
  const mappings = new WeakMap<Table, Mapping>()
  const mappingFor = (table: Table) =>
    Effect.suspend(() => {
      const known = mappings.get(table)
      return known
        ? Effect.succeed(known)
        : Effect.tap(mappingOf(database, table), (mapping) => Effect.sync(() => mappings.set(table, mapping)))
    })
  const build = (table: Table, statement: (mapping: Mapping) => Statement) =>
    Effect.flatMap(mappingFor(table), (mapping) => attempt(() => statement(mapping)))
  const run = <A extends object>(table: Table, statement: (mapping: Mapping) => Statement) =>
    Effect.flatMap(build(table, statement), (built) => database.query<A>(...built))

  return {
    verify: mappingFor,
    commit: makeCommit(database, insert, mappingFor),
    select: Effect.fnUntraced(function* (table, query) {
      const statement = yield* build(table, (mapping) => mapping.select(query))
      if (!query.byIndex || database.sql.driver === "pglite" || (yield* database.inTransaction))
        return parseRows(yield* database.query(...statement))
      // The statements of one round trip are one transaction, so the setting ends with them.
      const [, rows] = yield* database.pipelined((send) => send([configure({ enable_seqscan: "off" }), statement]))
      return parseRows(rows)
    }),
    countBy: (table, field, where) =>
      Effect.map(
        run<{ value: string; count: number }>(table, (mapping) => mapping.countBy(field, where)),
        (rows) => Object.fromEntries(rows.map(({ value, count }) => [value, count])),
      ),
    remove: (table, where) => run(table, (mapping) => mapping.remove(where)),
  }
}
