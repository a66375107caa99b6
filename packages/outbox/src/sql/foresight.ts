import type { Batch } from "../Store.ts"
import type { Table } from "../Table.ts"

/** Past this, a second round trip is a small part of a batch's time, and one wrong guess would waste much. */
const maxKeys = 32
const maxRowsPerTable = 4096
const maxRowChars = 4096
/** After this many keys in a row that had no row, a table's next unknown key is taken to have none either. */
const newKeysToTrust = 8
/** In batches. PostgreSQL logs each wrong guess as an error, so where replicas share rows the guessing must die down. */
const [firstPause, maxPause] = [64, 65_536]

/** A row as PostgreSQL spelled it when it was written. */
export interface Written {
  readonly key: string
  readonly json: string
}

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
    /** For each of the batch's reads, the JSON of the rows that it should find. */
    guess: (batch: Batch): ReadonlyArray<ReadonlyArray<string>> | undefined => {
      if (!isSmall(batch) || batchesToSkip-- > 0) return undefined
      const guesses: Array<Array<string>> = []
      for (const { table, keys } of batch.reads) {
        const { rows, newKeys } = stateOf(table)
        const known = keys.flatMap((key) => rows.get(key) ?? [])
        if (known.length < keys.length && newKeys < newKeysToTrust) return undefined
        guesses.push(known)
      }
      return guesses
    },
    wasRight: () => void (pause = Math.max(0, pause - 1)),
    wasWrong: () => void (batchesToSkip = pause = Math.min(maxPause, 2 * pause + firstPause)),

    /** Takes note of how many rows a read of these keys found. */
    found: (table: Table, keys: ReadonlyArray<string>, count: number) => {
      const state = stateOf(table)
      const known = keys.filter((key) => state.rows.has(key)).length
      state.newKeys = count === known ? state.newKeys + keys.length - known : 0
    },
    /** Replaces what it knows of these keys with the rows that were written. */
    committed: (table: Table, keys: ReadonlyArray<string>, written: ReadonlyArray<Written>) => {
      const { rows } = stateOf(table)
      if (rows.size > 0) for (const key of keys) rows.delete(key)
      for (const { key, json } of written) if (json.length <= maxRowChars) rows.set(key, json)
      for (const oldest of rows.keys()) if (rows.size <= maxRowsPerTable || !rows.delete(oldest)) break
    },
  }
}
