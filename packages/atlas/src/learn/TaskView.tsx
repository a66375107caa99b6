import { type Element, elements } from "@elementapi/chemistry/elements"
import { type ReactNode, useEffect, useState } from "react"
import { Amounts } from "../lab/Amounts.tsx"
import { Balancer } from "../lab/Balancer.tsx"
import { Bench } from "../lab/Bench.tsx"
import { Mass } from "../lab/Mass.tsx"
import type { AmountsInput } from "../lab/quantities.ts"
import { Icon, Notice, Rich, useLanguage, useTexts } from "../ui/index.ts"
import { compound } from "./facts.ts"
import { isSameFormula, isSameReaction, makesExactly } from "./marking.ts"
import { keyOf, record } from "./notebook/index.ts"
import type { Route, Task } from "./route.ts"
import { TablePicker } from "./TablePicker.tsx"
import { texts } from "./texts.ts"

interface Props<Tool> {
  readonly task: Extract<Task, { tool: Tool }>
  /** Shown once the task is done. */
  readonly done: ReactNode
}

const TableTask = ({ task, done }: Props<"table">) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const [picked, setPicked] = useState<ReadonlyArray<Element>>([])
  const total = elements.filter(task.wanted).length
  const wrong = picked.filter((element) => !task.wanted(element))
  const toggle = (element: Element) =>
    setPicked(picked.includes(element) ? picked.filter((each) => each !== element) : [...picked, element])
  return (
    <>
      <p className="muted small learn-slide">{t.slide}</p>
      <TablePicker picked={picked} shows={task.shows} onToggle={toggle} />
      {wrong.length === 0 && picked.length === total ? (
        done
      ) : (
        <Notice tone={wrong.length > 0 ? "warning" : "info"}>
          {t.picked(picked.length - wrong.length, total)}{" "}
          {wrong.length > 0 && t.notWanted(wrong.map(({ names }) => names[language]).join(", "))}
        </Notice>
      )}
    </>
  )
}

const BenchTask = ({ task, done }: Props<"bench">) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const [text, setText] = useState("")
  const [built, setBuilt] = useState<ReadonlyArray<string>>([])
  return (
    <>
      <p className="row">
        {task.compounds.map((slug) => (
          <span key={slug} className="badge" data-tone={built.includes(slug) ? "success" : undefined}>
            {built.includes(slug) && <Icon name="check" />} {compound(slug).names[language]}
            {built.includes(slug) && <span className="visually-hidden">, {t.finished}</span>}
          </span>
        ))}
      </p>
      <Bench
        text={text}
        onChange={setText}
        onFound={(found) => setBuilt([...built, ...found.map(({ slug }) => slug)])}
      />
      {task.compounds.every((slug) => built.includes(slug)) && done}
    </>
  )
}

const TypedTask = ({ task, done }: Props<"mass" | "balance">) => {
  const [text, setText] = useState("")
  const Tool = task.tool === "mass" ? Mass : Balancer
  return (
    <>
      <Tool text={text} onChange={setText} />
      {(task.tool === "mass" ? isSameFormula(text, task.formula) : isSameReaction(text, task.equation)) && done}
    </>
  )
}

const AmountsTask = ({ task, done }: Props<"amounts">) => {
  const [input, setInput] = useState<AmountsInput>({ equation: task.equation, unit: "g", given: "" })
  return (
    <>
      <Amounts input={input} onChange={setInput} />
      {makesExactly(input, task.product, task.grams) && done}
    </>
  )
}

const Done = ({ route }: { readonly route: Route }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  useEffect(() => record({ [keyOf.task(route.id)]: 1 }), [route])
  return (
    <Notice tone="success">
      <strong>{t.taskDone}</strong> <Rich>{route.task.outcome[language]}</Rich>
    </Notice>
  )
}

/** A route's task, with the table or the lab's tool that it is done in. */
export const TaskView = ({ route }: { readonly route: Route }) => {
  const { task } = route
  const done = <Done route={route} />
  switch (task.tool) {
    case "table":
      return <TableTask task={task} done={done} />
    case "bench":
      return <BenchTask task={task} done={done} />
    case "amounts":
      return <AmountsTask task={task} done={done} />
    default:
      return <TypedTask task={task} done={done} />
  }
}
