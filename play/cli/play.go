//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/pkg/browser"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/web"
)

// usualAddress has a fixed port, so that links to games outlive the server.
const usualAddress = "127.0.0.1:8064"

func (c *call) play() error {
	var opts web.Options
	addr := c.flags.String("addr", usualAddress, "the `host:port` to listen on")
	open := c.flags.Bool("open", true, "open the page in a browser")
	const hostUsage = "a `name` by which the server is reached, beside its addresses; may be given several times"
	c.flags.Func("host", hostUsage, func(name string) error {
		opts.Hosts = append(opts.Hosts, name)
		return nil
	})
	c.namesGames = true
	network := networkFlag(c.flags)
	v, err := c.parseVariantOnly()
	if err == nil {
		opts.Network, err = network(v)
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil && !c.isSet("addr") {
		c.console.println(fmt.Sprintf("%v; taking another port", err))
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	if host, _, _ := net.SplitHostPort(*addr); host != "" { // it has been listened on, so it splits
		opts.Hosts = append(opts.Hosts, host)
	}
	page := url.URL{Scheme: "http", Host: reachable(listener.Addr().(*net.TCPAddr)), Path: "/"}
	opts.Games, opts.Variant = c.games, c.firstShown()
	defer c.catchSignals()()
	server := &http.Server{Handler: web.Handler(&opts), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	defer context.AfterFunc(c.ctx, func() { _ = server.Close() })()
	c.printf("Play at %s\n", &page)
	if err := c.out.Flush(); err != nil {
		return errors.Join(err, listener.Close())
	}
	if *open {
		go c.openBrowser(page.String())
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// firstShown returns the name of the game that a site is to open with, or "" for its default.
func (c *call) firstShown() string {
	switch {
	case c.isSet("variant"):
		return c.flags.Lookup("variant").Value.String()
	case len(c.loaded) > 0:
		return c.loaded[0].Name()
	}
	return ""
}

func (c *call) publish() error {
	opts := web.PublishOptions{Games: c.Games}
	c.variantFlag()
	c.flags.StringVar(&opts.Report, "report", "", "a `file` that playtest -html has written, for the site to link to")
	c.flags.StringVar(&opts.Network, "net", "", "the `file` of an evaluation that train has learned")
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) != 1 {
		return fmt.Errorf("%w: publish takes one folder", errUsage)
	}
	opts.Files, opts.Variant = c.files, c.firstShown()
	defer c.catchSignals()()
	c.console.println("Compiling for the browser, which takes a minute the first time.")
	if err := web.Publish(c.ctx, operands[0], &opts); err != nil {
		return asInterrupt(err)
	}
	c.printf("%s has the site. Copy it to any static host; a browser will not run it straight from a disk.\n", printable.Line(operands[0]))
	return nil
}

// reachable returns an address at which this machine finds a listener.
func reachable(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprint("localhost:", addr.Port)
	}
	return addr.String()
}

func (c *call) openBrowser(page string) {
	if c.ownsProcess {
		browser.Stdout = browser.Stderr // which is not for results
	}
	if err := browser.OpenURL(page); err != nil {
		c.console.println(fmt.Sprintf("Open that address yourself, as no browser would start: %v", err))
	}
}
