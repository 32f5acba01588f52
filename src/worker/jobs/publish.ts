import { pngJob } from '../../ipc/jobs/publish'
import { implement } from '../job'
import { pngOf } from '../png'

export default [implement(pngJob, ({ picture, scale }) => pngOf(picture, scale))]
