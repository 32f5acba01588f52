import { printable } from './text'

export interface OutputOptions {
  readonly json?: boolean
}

/** A command's result on stdout: `value` with --json, otherwise the lines for people. */
export function printResult({ json }: OutputOptions, value: unknown, lines: () => readonly string[]): void {
  process.stdout.write(`${json ? JSON.stringify(value, null, 2) : lines().map(printable).join('\n')}\n`)
}

/** On stderr. Each line of `message` is one problem. */
export function printMessage(severity: 'error' | 'warning', message: string): void {
  const lines = message.split('\n').map((line) => `${severity}: ${printable(line)}\n`)
  process.stderr.write(lines.join(''))
}

/** Each is one line, whatever a user's text in it holds. */
export function printWarnings(warnings: readonly (string | { readonly message: string })[]): void {
  for (const each of warnings)
    printMessage('warning', printable(typeof each === 'string' ? each : each.message))
}
