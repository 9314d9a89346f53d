//go:build unix

package enginetest

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

type chromium struct{ ctx context.Context }

func startChromium(t *testing.T, how launch) driver {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(how.programs[0]), chromedp.DisableGPU,
		chromedp.ProxyServer(how.proxy), chromedp.Flag("disable-component-update", true), chromedp.Env("TZ=UTC"),
		chromedp.WindowSize(500, 900), chromedp.Flag("disable-back-forward-cache", how.older),
		chromedp.Flag("enable-bfcache", !how.older)) // the headless shell has none unless asked
	options = append(options, // fewer processes cost less
		chromedp.Flag("disable-features", "SpareRendererForSitePerProcess"),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("in-process-gpu", true))
	if os.Geteuid() == 0 { // Chromium refuses to start its sandbox as root
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	check(t, chromedp.Do(ctx))
	return chromium{ctx}
}

func (c chromium) do(action chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return chromedp.Do(ctx, action)
}

func (c chromium) open(url string) error { return c.do(chromedp.Navigate(url)) }
func (c chromium) click(x, y int) error  { return c.do(chromedp.MouseClickXY(float64(x), float64(y))) }

func (c chromium) evaluate(promise string) (string, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](promise, chromedp.EvalAwaitPromise))
}
