package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"threebythree/generator/internal/output"
	"threebythree/generator/internal/source"
)

// backupsName is the folder, beside content, for what builds find in their way.
const backupsName = "threebythree-backups"

// checkOut refuses an output folder that is the content folder, holds it, or
// lies inside it. It compares folders, not names, so links cannot fool it.
func checkOut(out, content string) error {
	if within(content, out) || within(out, content) {
		return fmt.Errorf("--out: %s overlaps the content folder %s, and building there would mix the site into its sources; choose another folder, such as public", out, content)
	}
	return nil
}

// within reports whether inner, which need not exist, is outer or lies under it.
func within(inner, outer string) bool {
	outerInfo, err := os.Stat(outer)
	if err != nil {
		return false
	}
	path, err := filepath.Abs(inner)
	if err != nil {
		return false
	}
	for {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if filepath.Dir(path) == path {
			return false
		}
		path = filepath.Dir(path)
	}
}

// writeOut writes the site, and tells of anything that it had to back up.
func writeOut(ctx context.Context, o Options, out string, files []output.File, summary *Summary) (notes []string, err error) {
	backups := filepath.Join(o.Dir, backupsName)
	if within(backups, out) {
		resolved, err := filepath.EvalSymlinks(out)
		if err != nil {
			return nil, err
		}
		backups = filepath.Join(resolved, "..", backupsName+"-outside")
	}
	tally, err := output.Write(ctx, out, backups, files, o.Jobs)
	summary.Out, summary.Written, summary.Removed = out, tally.Written, tally.Removed
	if len(tally.BackedUp) == 0 {
		return nil, err
	}
	note := fmt.Sprintf("Backed up %s from %s to %s: no build is known to have written what was there. Files of your own belong in content/static.",
		source.Few(tally.BackedUp), out, tally.Backup)
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, note)
	}
	return []string{note}, nil
}
