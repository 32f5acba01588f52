/** The axis that moves accuracy against the held defense. No formula's name can clash with it. */
export const EDGE = 'accuracy − defense'
