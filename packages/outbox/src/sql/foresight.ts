import type { Batch } from "../Store.ts"
import type { Table } from "../Table.ts"
import type { Results } from "./database.ts"

/** Past this, planning is a small part of a batch's time, and one wrong guess would waste much. */
const maxKeys = 32
const maxRowsPerTable = 4096
const maxRowChars = 4096
/** After this many keys in a row that had no row, a table's next unknown key is taken to have none either. */
const newKeysToTrust = 8
/** In batches. PostgreSQL logs each wrong guess as an error, so where replicas share rows the guessing must die down. */
const [firstPause, maxPause] = [64, 65_536]

/** Rows by their `key`, each with its `json` as PostgreSQL spells it. */
type Spelled = Results[number]

export const isSmall = ({ reads }: Batch): boolean => reads.reduce((sum, { keys }) => sum + keys.length, 0) <= maxKeys

/** Guesses the rows that a batch would read, from what this process last wrote. Nothing relies on a guess being right. */
export const makeForesight = () => {
  const tables = new WeakMap<Table, { readonly rows: Map<string, string>; newKeys: number }>()
  const stateOf = (table: Table) => {
    const state = tables.get(table) ?? { rows: new Map<string, string>(), newKeys: 0 }
    tables.set(table, state)
    return state
  }
  let pause = 0
  let batchesToSkip = 0

  return {
    /** For each of a batch's reads, the JSON of the rows that it knows, and the keys that it would have to look up. */
    guess: (batch: Batch) =>
      !isSmall(batch) || batchesToSkip-- > 0
        ? undefined
        : batch.reads.map(({ table, keys }) => {
            const { rows, newKeys } = stateOf(table)
            const unsure = newKeys < newKeysToTrust ? keys.filter((key) => !rows.has(key)) : []
            return { table, known: keys.flatMap((key) => rows.get(key) ?? []), unsure }
          }),
    lookedUp: (table: Table, keys: ReadonlyArray<string>, found: Spelled) => {
      const state = stateOf(table)
      state.newKeys = found.length === 0 ? state.newKeys + keys.length : 0
    },
    wasRight: () => void (pause = Math.max(0, pause - 1)),
    wasWrong: ({ reads }: Batch) => {
      batchesToSkip = pause = Math.min(maxPause, 2 * pause + firstPause)
      for (const { table } of reads) stateOf(table).newKeys = 0
    },

    /** Replaces what it knows of these keys with the rows that were written. */
    committed: (table: Table, keys: ReadonlyArray<string>, written: Spelled) => {
      const { rows } = stateOf(table)
      if (rows.size > 0) for (const key of keys) rows.delete(key)
      for (const { key, json } of written) if (String(json).length <= maxRowChars) rows.set(String(key), String(json))
      for (const oldest of rows.keys()) if (rows.size <= maxRowsPerTable || !rows.delete(oldest)) break
    },
  }
}
