import type { Picture } from '../../../core/publish/picture-style'
import { runJob } from '../../../ipc/client'
import { pngJob, type Png } from '../../../ipc/jobs/publish'

export function requestPng({ svg, width, height }: Picture, scale: number): Promise<Png> {
  return runJob(pngJob, [], { picture: { svg, width, height }, scale })
}
