import envPaths from 'env-paths'

const NAME = process.platform === 'linux' ? 'counterweight' : 'Counterweight'

/** Where the app and the command line share their results. */
export function cacheFolder(): string {
  return process.env.COUNTERWEIGHT_CACHE_DIR || envPaths(NAME, { suffix: '' }).cache
}
