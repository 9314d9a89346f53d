package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"threebythree/generator/internal/article"
	"threebythree/generator/internal/output"
	"threebythree/generator/internal/pages"
	"threebythree/generator/internal/source"
)

// These folders lie beside content.
const (
	backupsName = "threebythree-backups" // what builds find in their way
	listsName   = ".threebythree-built"  // for each output folder, the list of its built files
)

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

// resolved returns the one name of a folder, which need not exist.
func resolved(dir string) string {
	dir, _ = filepath.Abs(dir) // it fails only if there is no working folder, and then so does all else
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		return real
	}
	if filepath.Dir(dir) == dir {
		return dir
	}
	return filepath.Join(resolved(filepath.Dir(dir)), filepath.Base(dir))
}

// listFor returns the file that lists what was built into out. A folder inside the site may be committed,
// and then its list goes with it. The lists of other folders hold only for this machine.
func listFor(dir, out string) (string, error) {
	lists := filepath.Join(dir, listsName)
	if inside, err := filepath.Rel(resolved(dir), resolved(out)); err == nil && filepath.IsLocal(inside) {
		if first, _, _ := strings.Cut(filepath.ToSlash(inside), "/"); first == listsName {
			return "", fmt.Errorf("--out: builds keep their own lists in %s; choose another folder", lists)
		}
		return filepath.Join(lists, inside) + ".txt", nil
	}
	elsewhere := filepath.Join(lists, ".elsewhere")
	return filepath.Join(elsewhere, digest(resolved(out))[:16]+".txt"), output.KeepFromGit(elsewhere)
}

// writeOut writes the site, and tells of anything that it had to back up.
func writeOut(ctx context.Context, o Options, files []output.File, summary *Summary, notes *source.Notes) (err error) {
	content := contentDir(o.Dir)
	to := output.Folder{
		Dir: o.outDir(), Backups: filepath.Join(o.Dir, backupsName),
		Sources: []string{content, filepath.Join(content, "static"), filepath.Join(content, "pages")},
	}
	if to.List, err = listFor(o.Dir, to.Dir); err != nil {
		return err
	}
	if within(to.Backups, to.Dir) {
		to.Backups = filepath.Join(filepath.Dir(resolved(to.Dir)), backupsName+"-outside")
	}
	tally, err := output.Write(ctx, to, files, o.Jobs)
	summary.Out, summary.Written, summary.Removed = to.Dir, tally.Written, tally.Removed
	if len(tally.BackedUp) == 0 {
		return err
	}
	note := fmt.Sprintf("Backed up %s from %s to %s: no build is known to have written what was there. "+
		"Files of your own belong in content/static.", source.Few(tally.BackedUp), to.Dir, tally.Backup)
	if err != nil {
		return fmt.Errorf("%w\n%s", err, note)
	}
	notes.Add("%s", note)
	return nil
}

// newPages names each article and plain page that the output folder does not have yet.
func newPages(content pages.Content, out string) (names []string) {
	for _, a := range article.Published(slices.Concat(content.Text.Pages, content.Text.Articles), content.Today) {
		if _, err := os.Stat(filepath.Join(out, filepath.FromSlash(a.Path), "index.html")); err != nil {
			names = append(names, fmt.Sprintf("/%s (%s)", a.Path, a.File))
		}
	}
	return names
}
