import { z } from 'zod'
import type { Cell } from '../core/boards/cell'

// The content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

/** Carries a type for the compiler. It is never present at run time. */
declare const carried: unique symbol

/** A name that knows the types of what it takes, gives and reports on the way. */
export interface Signature<Input, Output, Progress = never> {
  readonly name: string
  readonly [carried]?: { readonly input: Input; readonly output: Output; readonly progress: Progress }
}

interface Definition<Kind, Input, Output, Progress> extends Signature<Input, Output, Progress> {
  readonly kind: Kind
  readonly input: z.ZodType<Input>
}

/** Something that the window may ask of the main process. */
export type Command<Input, Output, Progress = never> = Definition<'command', Input, Output, Progress>

/** Read-only work for a worker. Its name is `FILE.name`, where `worker/jobs/FILE.ts` implements it. */
export type Job<Input, Output, Progress = never> = Definition<'job', Input, Output, Progress> & {
  /** For a job that reads one row and one column of a board, and so can work on an excerpt of a large game. */
  cellOf?(input: Input): Omit<Cell, 'tier'>
}

/** Something that the main process tells the window unasked. It travels as JSON text, which crosses fastest. */
export interface AppEvent<Payload> {
  readonly kind: 'event'
  readonly name: string
  readonly [carried]?: Payload
}

// The two-step calls let the caller state the output while the input is inferred from its schema.
export function defineCommand<Output = void, Progress = never>(): <Input>(
  name: string,
  input: z.ZodType<Input>,
) => Command<Input, Output, Progress> {
  return (name, input) => ({ kind: 'command', name, input })
}

export function defineJob<Output, Progress = never>(): <Input>(
  name: `${string}.${string}`,
  input: z.ZodType<Input>,
  cellOf?: Job<NoInfer<Input>, Output>['cellOf'],
) => Job<Input, Output, Progress> {
  return (name, input, cellOf) => ({ kind: 'job', name, input, cellOf })
}

export function defineEvent<Payload>(name: string): AppEvent<Payload> {
  return { kind: 'event', name }
}

type Anything = Command<unknown, unknown, unknown> | Job<unknown, unknown, unknown> | AppEvent<unknown>

/** The definitions of one kind among the exports of globbed modules, by name. */
export function gather<Kind extends Anything['kind']>(
  modules: Record<string, object>,
  kind: Kind,
): Map<string, Extract<Anything, { kind: Kind }>> {
  const exported = Object.values(modules).flatMap((module) => Object.values(module) as (Anything | null)[])
  const found = exported.filter((value): value is Extract<Anything, { kind: Kind }> => value?.kind === kind)
  return new Map(found.map((definition) => [definition.name, definition]))
}
