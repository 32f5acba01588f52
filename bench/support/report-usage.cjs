// Preloaded into a process, to write the memory and time that all its threads used to descriptor 3 as it ends.
// It is CommonJS because every thread runs it, and an ES module would have each start Node's module loader.
const { writeSync } = process.getBuiltinModule('node:fs')
const { isMainThread } = process.getBuiltinModule('node:worker_threads')

if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))
