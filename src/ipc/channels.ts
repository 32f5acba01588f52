/** Shared by the main process and the preload script, which imports nothing else. */
export const CHANNELS = {
  command: 'counterweight:command',
  cancel: 'counterweight:cancel',
  progress: 'counterweight:progress',
  event: (name: string): string => `counterweight:event:${name}`,
} as const

/** The main process hands the preload script the declared names as arguments that start with these. */
export const COMMANDS_ARGUMENT = '--counterweight-commands='
export const EVENTS_ARGUMENT = '--counterweight-events='
