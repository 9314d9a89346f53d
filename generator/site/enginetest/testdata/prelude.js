// The host puts this before the first script of every page, since not every driver can.
{
  const RealDate = Date;
  const skew = RealDate.parse(`${localStorage.getItem("test:today") ?? TODAY}T12:00:00Z`) - RealDate.now();
  window.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length ? args : [RealDate.now() + skew]));
    }
    static now() {
      return RealDate.now() + skew;
    }
  };

  const report = (problem) => localStorage.setItem("test:problem", problem);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective));
  addEventListener("pageshow", (event) => {
    window.restored = event.persisted;
  });

  // Lets a test change the next call on its way to a module.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    postMessage.call(this, { ...call, args: { ...call.args, ...window.forcedArgs?.[call.name] } });
  };

  if (OLDER) {
    const lacking = [
      [Element.prototype, "checkVisibility"],
      [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
      [HTMLDialogElement.prototype, "closedBy requestClose"],
      [Promise, "withResolvers try"],
      [Object, "groupBy"],
      [Map, "groupBy"],
      [URL, "canParse parse"],
      [AbortSignal, "any"],
      [Set.prototype, "union intersection difference isSubsetOf"],
      [Object.getPrototypeOf(Object.getPrototypeOf([].values())), "map filter find some every toArray"],
      [window, "requestIdleCallback"],
    ];
    for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
  }
}
