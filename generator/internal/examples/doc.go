// Package examples has only tests, which use the exported packages as another module
// would. Its examples are the programs of docs/go.md.
package examples
