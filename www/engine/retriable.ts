/** Makes all callers share one run of `load`. After a failure, the next caller tries again. */
export function retriable<Values extends unknown[], Result>(load: (...values: Values) => Promise<Result>) {
  let loading: Promise<Result> | undefined;
  return (...values: Values): Promise<Result> => {
    loading ??= load(...values).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
