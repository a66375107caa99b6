import { Input, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

/** Not `type="email"`: a browser would rewrite a domain with Turkish letters into punycode. */
export const EmailInput = ({ label }: { readonly label: string }) => {
  const t = useTexts(texts)
  return (
    <Input
      name="email"
      label={label}
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      check={(text) => !/^[^\s@,;]+@[^\s@.,;]+(\.[^\s@.,;]+)*$/.test(text.trim()) && t.badEmail}
    />
  )
}

export const PasswordInput = ({ label }: { readonly label: string }) => (
  <Input name="password" label={label} type="password" autoComplete="current-password" />
)

export const NewPasswordInput = ({ label }: { readonly label: string }) => {
  const t = useTexts(texts)
  const check = (text: string) => {
    const { length } = Array.from(text.normalize("NFKC"))
    return (length < 10 || length > 1024) && t.passwordRule
  }
  return (
    <Input
      name="newPassword"
      label={label}
      type="password"
      autoComplete="new-password"
      hint={t.passwordRule}
      check={check}
    />
  )
}
