import { type ComponentProps, createContext, type ReactNode, use, useState } from "react"
import { Button } from "./buttons.tsx"
import { TextField } from "./fields.tsx"
import { useTexts } from "./language.ts"
import { Failure, Notice, type Words } from "./states.tsx"
import { texts } from "./texts.ts"
import { useAction } from "./useAction.ts"

/** Whether the form round a field has been sent, after which the field says what is wrong with it. */
const WasSent = createContext(false)

export const Form = (props: {
  readonly label: string
  readonly variant?: "plain" | "danger"
  /** Gets each field's text by its name. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>
  /** Shown once it has worked. */
  readonly done?: ReactNode
  readonly words?: Words
  /** Beside the button. */
  readonly aside?: ReactNode
  readonly children?: ReactNode
}) => {
  const action = useAction()
  const [wasSent, setWasSent] = useState(false)
  const submit = (form: HTMLFormElement) => {
    setWasSent(true)
    const invalid = form.querySelector<HTMLInputElement>('input[data-faulty="true"]')
    if (invalid) return invalid.focus()
    const data = new FormData(form)
    void action.run(async () => {
      await props.onSubmit((name) => [data.get(name)].find((value) => typeof value === "string") ?? "")
      setWasSent(false)
    })
  }
  return (
    <form
      className="stack form"
      method="post"
      noValidate
      aria-label={props.label}
      onSubmit={(event) => {
        event.preventDefault()
        submit(event.currentTarget)
      }}
    >
      <WasSent value={wasSent}>{props.children}</WasSent>
      {action.status === "failed" && <Failure error={action.error} words={props.words} />}
      {action.status === "done" && props.done && <Notice tone="success">{props.done}</Notice>}
      <div className="row">
        <Button type="submit" variant={props.variant ?? "primary"} aria-busy={action.status === "busy"}>
          {props.label}
        </Button>
        {props.aside}
      </div>
    </form>
  )
}

type InputProps = Omit<ComponentProps<typeof TextField>, "value" | "defaultValue"> & {
  readonly name: string
  readonly initial?: string
  /** What is wrong with a text that is not empty, if anything. */
  readonly check?: (text: string) => string | false
}

/** A field that must be filled in. */
export const Input = ({ initial = "", check, onChange, ...field }: InputProps) => {
  const [t, wasSent] = [useTexts(texts), use(WasSent)]
  const [text, setText] = useState(initial)
  const fault = (field.type === "password" ? text : text.trim()) === "" ? t.required : check?.(text)
  return (
    <TextField
      {...field}
      required
      value={text}
      onChange={(value) => {
        setText(value)
        onChange?.(value)
      }}
      data-faulty={Boolean(fault)}
      error={wasSent && fault}
    />
  )
}
