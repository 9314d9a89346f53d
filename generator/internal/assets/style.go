package assets

import (
	"errors"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"threebythree/generator/internal/source"
)

// Style checks and minifies a publisher's style sheet. Every link in it, but for
// a fragment, goes through resolve.
func Style(file, css string, resolve func(link string) (string, error)) ([]byte, error) {
	if css == "" {
		return nil, nil
	}
	links := api.Plugin{Name: "links", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^[^#]"},
			func(args api.OnResolveArgs) (api.OnResolveResult, error) {
				if strings.HasPrefix(args.Path, "data:") {
					return api.OnResolveResult{}, errors.New("the site's security policy blocks data: addresses; " +
						"put the file in content/static")
				}
				to, err := resolve(args.Path)
				return api.OnResolveResult{Path: to, External: true}, err
			})
	}}
	result := api.Build(api.BuildOptions{
		Stdin:            &api.StdinOptions{Contents: css, Loader: api.LoaderCSS},
		Bundle:           true,
		MinifyWhitespace: true,
		MinifySyntax:     true,
		Engines:          oldestBrowsers,
		Plugins:          []api.Plugin{links},
		LogOverride:      map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
	})
	var problems []error
	for _, message := range result.Errors {
		place := source.Place{File: file}
		if message.Location != nil {
			place.Line = message.Location.Line
		}
		problems = append(problems, place.Errorf("%s", strings.TrimSpace(message.Text)))
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	return result.OutputFiles[0].Contents, nil
}
