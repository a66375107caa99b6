import { Effect, type SchemaAST } from "effect"
import { StoreError } from "../errors.ts"
import { fieldsOf } from "../internal/codec.ts"
import { isStorable } from "../internal/text.ts"
import type { Condition, Query, StoredRow, Table } from "../Table.ts"
import { type Database, quote, type Results, type Statement } from "./database.ts"

/** The statements for one table. Each takes any number of rows, and gives its rows as one JSON text. */
export interface Mapping {
  /** The name of the unique index on the key. */
  readonly keyIndex: string | undefined
  readonly lock: (keys: ReadonlyArray<string>) => Statement
  /** The `json` of each of these rows, without locks. */
  readonly peek: (keys: ReadonlyArray<string>) => Statement
  readonly assertAbsent: (keys: ReadonlyArray<string>) => Statement
  /** With `returning`, these give the `key` and the `json` of each row as it was stored. */
  readonly insert: (rows: ReadonlyArray<StoredRow>, returning: boolean) => Statement
  readonly update: (rows: ReadonlyArray<StoredRow>, returning: boolean) => Statement
  /** Locks and updates rows, and returns them. It fails with a conflict unless each had one of these `json`s. */
  readonly replace: (rows: ReadonlyArray<StoredRow>, expected: ReadonlyArray<string>) => Statement
  readonly select: (query: Query) => Statement
  readonly countBy: (field: string, where: ReadonlyArray<Condition>) => Statement
  readonly remove: (where: ReadonlyArray<Condition>) => Statement
}

export const parseRows = (result: Results[number] | undefined): ReadonlyArray<StoredRow> =>
  result?.[0] ? JSON.parse(String(result[0].rows)) : []

const snakeCase = (field: string) => field.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase()

const hasString = (ast: SchemaAST.AST): boolean =>
  ast._tag === "String" || (ast._tag === "Union" && ast.types.some(hasString))

const refuse = (message: string) => new StoreError({ kind: "failed", message })

/** Reads the table's columns from the catalogue, so that a definition need not repeat their types. */
export const mappingOf = Effect.fnUntraced(function* ({ query, schema }: Database, table: Table) {
  const name = `${schema}.${quote(table.name)}`
  const attributes = yield* query<{ column: string; type: string; index: string | null }>(
    `SELECT attname::text AS column, format_type(atttypid, -1) AS type, (
       SELECT relname::text FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
       WHERE indrelid = attrelid AND indisunique AND indnkeyatts = 1 AND indkey[0] = attnum AND indpred IS NULL
       ORDER BY indisprimary DESC LIMIT 1
     ) AS index
     FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped`,
    [name],
  )
  if (attributes.length === 0) return yield* refuse(`There is no table ${name}: create it in a migration`)

  const columns = []
  for (const { name: field, type: ast } of fieldsOf(table)) {
    const attribute = attributes.find(({ column }) => column === snakeCase(field))
    if (!attribute) return yield* refuse(`The table ${name} has no column ${snakeCase(field)} for the field ${field}`)
    if (attribute.type.endsWith("[]"))
      return yield* refuse(`The column ${attribute.column} of ${name} is an array: use json`)
    const sql = quote(attribute.column)
    // A JSON number would pass through a double.
    const asText = hasString(ast) && /^(numeric|bigint|integer|smallint)$/.test(attribute.type)
    columns.push({
      ...attribute,
      field,
      sql,
      isJson: attribute.type.startsWith("json"),
      output: `t.${sql}${asText ? "::text" : ""} AS ${quote(field)}`,
    })
  }
  const key = columns.find(({ field }) => field === table.key)
  if (table.key !== undefined && !key?.index)
    return yield* refuse(`The key ${table.key} must be the primary key of ${name}`)
  return statementsFor(schema, name, columns, key)
})

interface Column {
  readonly field: string
  readonly sql: string
  readonly type: string
  readonly index: string | null
  readonly isJson: boolean
  readonly output: string
}

const statementsFor = (
  schema: string,
  name: string,
  columns: ReadonlyArray<Column>,
  key: Column | undefined,
): Mapping => {
  const columnOf = (field: string | undefined) => {
    const column = columns.find((each) => each.field === field)
    if (!column) throw refuse(`The table ${name} has no field ${field}`)
    return column
  }

  const toText = (column: Column, value: unknown): string | null => {
    if (value === null || value === undefined) return null
    if (column.isJson) return JSON.stringify(value)
    if (typeof value === "object") throw refuse(`${column.sql} of ${name} must be a json column to hold a nested value`)
    const text = String(value)
    if (typeof value === "string" && !isStorable(text))
      throw refuse(`${column.sql} of ${name} cannot hold U+0000 or half a surrogate pair`)
    return text
  }

  /** Collects parameters while a statement's text is put together. */
  const build = (text: (bind: (column: Column, value: unknown) => string) => string): Statement => {
    const parameters: Array<unknown> = []
    const bind = (column: Column, value: unknown) =>
      Array.isArray(value)
        ? `$${parameters.push(value.map((item) => toText(column, item)))}::text[]::${column.type}[]`
        : `$${parameters.push(toText(column, value))}::text::${column.type}`
    return [text(bind), parameters]
  }
  type Bind = Parameters<Parameters<typeof build>[0]>[0]

  const testsOf = (where: ReadonlyArray<Condition>, bind: Bind) =>
    where.map(([field, operator, value]) => {
      const column = columnOf(field)
      if (operator === "in") return `t.${column.sql} = ANY (${bind(column, value)})`
      if (operator === "is null" || operator === "is not null") return `t.${column.sql} ${operator}`
      if (!/^(=|<=?|>=?)$/.test(operator)) throw refuse(`${operator} is not an operator`)
      return `t.${column.sql} ${operator} ${bind(column, value)}`
    })
  const clause = (tests: ReadonlyArray<string>) => (tests.length > 0 ? `WHERE ${tests.join(" AND ")}` : "")
  const withKeys = (keys: ReadonlyArray<string>, bind: Bind) =>
    clause(testsOf([[columnOf(key?.field).field, "in", keys]], bind))

  const outputs = columns.map(({ output }) => output).join(", ")
  const asJson = (rest: string) =>
    `SELECT coalesce(json_agg(r.*), '[]')::text AS rows FROM (SELECT ${outputs} FROM ${name} t ${rest}) r`

  const names = columns.map(({ sql }) => sql).join(", ")
  const insertMany = `INSERT INTO ${name} AS t (${names})
    SELECT ${columns.map(({ sql, type }) => `${sql}::${type}`).join(", ")}
    FROM unnest(${columns.map((_, index) => `(string_to_array($${index + 3}, $1, $2))[2:]`).join(", ")}) AS r (${names})`
  const insertOne = `INSERT INTO ${name} AS t (${names})
    VALUES (${columns.map(({ type }, index) => `$${index + 1}::text::${type}`).join(", ")})`
  // The rows are there and locked. Unlike UPDATE … FROM, this leaves the planner no join to get wrong.
  const assignments = columns
    .filter((column) => column !== key || columns.length === 1)
    .map(({ sql }) => `${sql} = excluded.${sql}`)
  const orUpdate = ` ON CONFLICT (${key?.sql}) DO UPDATE SET ${assignments.join(", ")}`

  // Each column travels as one text, with a separator before each value: that needs no escaping, as an array would.
  const byColumn = (rows: ReadonlyArray<StoredRow>, separator = "\x1f", absent = "\x1e"): ReadonlyArray<string> => {
    const texts = [separator, absent]
    for (const column of columns) {
      let text = ""
      for (const row of rows) {
        const value = toText(column, row[column.field])
        if (value === absent || (!column.isJson && value?.includes(separator)))
          return byColumn(rows, `\x1f${crypto.randomUUID()}`, crypto.randomUUID())
        text += separator + (value ?? absent)
      }
      texts.push(text)
    }
    return texts
  }

  // A pipeline's statements are planned each time, and those for one row in half the time.
  const write = (rows: ReadonlyArray<StoredRow>, ending: string): Statement =>
    rows.length === 1
      ? [insertOne + ending, columns.map((column) => toText(column, rows[0]?.[column.field]))]
      : [insertMany + ending, byColumn(rows)]
  const json = `(SELECT to_json(r.*) FROM (SELECT ${outputs}) r)::text`
  const returned = key ? ` RETURNING t.${key.sql}::text AS key, ${json} AS json` : " RETURNING NULL"
  const byKey = (left: StoredRow, right: StoredRow) =>
    String(left[key?.field ?? ""]) < String(right[key?.field ?? ""]) ? -1 : 1
  const lockOne = `SELECT concat('[', to_json(r.*), ']') AS rows
    FROM (SELECT ${outputs} FROM ${name} t WHERE ${key?.sql} = $1::text::${key?.type} FOR UPDATE) r`

  return {
    keyIndex: key?.index ?? undefined,
    lock: (keys) =>
      key && keys.length === 1
        ? [lockOne, [toText(key, keys[0])]]
        : build((bind) => asJson(`${withKeys(keys, bind)} ORDER BY t.${key?.sql} FOR UPDATE`)),
    peek: (keys) =>
      build(
        (bind) => `SELECT to_json(r.*)::text AS json FROM (SELECT ${outputs} FROM ${name} t ${withKeys(keys, bind)}) r`,
      ),
    assertAbsent: (keys) =>
      build((bind) => `SELECT ${schema}.outbox_expect(false) FROM ${name} t ${withKeys(keys, bind)}`),
    insert: (rows, returning) => write(rows, returning ? returned : ""),
    update: (rows, returning) => write(rows, returning ? orUpdate + returned : orUpdate),
    replace: (rows, expected) => {
      const [text, values] = write(rows.toSorted(byKey), orUpdate)
      const isUnchanged = `${json} = ANY ($${values.length + 1}::text[])`
      // A row that had been deleted is inserted instead, and only such a row has no xmax.
      return [
        `${text} WHERE ${schema}.outbox_expect(${isUnchanged}) ${returned}, ${schema}.outbox_expect(t.xmax <> 0)`,
        [...values, expected],
      ]
    },
    select: ({ where = [], orderBy = [], descending = false, after, limit }) =>
      build((bind) => {
        const order = orderBy.map(columnOf)
        const tests = testsOf(where, bind)
        if (after) {
          const bounds = order.map((column, index) => bind(column, after[index]))
          tests.push(
            `(${order.map(({ sql }) => `t.${sql}`).join(", ")}) ${descending ? "<" : ">"} (${bounds.join(", ")})`,
          )
        }
        const sorting = order.map(({ sql }) => `t.${sql}${descending ? " DESC" : ""}`).join(", ")
        return asJson(
          `${clause(tests)} ${sorting && `ORDER BY ${sorting}`} ${limit === undefined ? "" : `LIMIT ${Math.trunc(limit)}`}`,
        )
      }),
    countBy: (field, where) =>
      build(
        (bind) =>
          `SELECT t.${columnOf(field).sql}::text AS value, count(*)::float8 AS count FROM ${name} t ${clause(testsOf(where, bind))} GROUP BY 1`,
      ),
    remove: (where) => build((bind) => `DELETE FROM ${name} t ${clause(testsOf(where, bind))}`),
  }
}
