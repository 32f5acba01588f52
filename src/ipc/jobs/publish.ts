import { z } from 'zod'
import { MAX_SCALE } from '../../core/publish/picture-style'
import { defineJob } from '../define'

export interface Png {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly warnings: readonly string[]
}

/** Takes no source. */
export const pngJob = defineJob<Png>()(
  'publish.png',
  z.object({
    picture: z.object({ svg: z.string(), width: z.number(), height: z.number() }),
    scale: z.number().min(1).max(MAX_SCALE),
  }),
)
