// Put before a worker's script, this makes the module fail in a call that names a fault.
{
  let call;
  Object.defineProperty(self, "engineCall", {
    set: (served) => {
      call = served;
    },
    get: () => (name, args) => {
      // Go panics on missing arguments: inside the call if they are null, and outside it, fatally, if there is no name.
      if (args.fault === "panic") return call(name, null);
      return args.fault === "crash" ? call() : call(name, args);
    },
  });
}
