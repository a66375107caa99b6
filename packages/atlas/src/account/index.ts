export { Admitted, unlessRefused } from "./Admitted.tsx"
export { EmailInput } from "./fields.tsx"
export { refreshSession, signInAddress, useSession } from "./session.ts"
export { SignInFirst } from "./SignInFirst.tsx"
