import { join } from 'node:path'

/** The build puts this module in chunks/, and the worker's entry one folder up. */
export const WORKER_ENTRY = join(__dirname, '..', 'worker.js')
