package output

import "path/filepath"

// Keep copies files of dir, named with slashes, into a new numbered folder under backups, and returns that folder.
func Keep(backups, dir string, names []string) (string, error) {
	b := &backup{parent: backups}
	if err := b.makeDir(); err != nil {
		return "", err
	}
	for _, name := range names {
		name = filepath.FromSlash(name)
		if err := copyTree(filepath.Join(dir, name), filepath.Join(b.dir, name)); err != nil {
			return "", err
		}
	}
	return b.dir, nil
}
