package cli_test

import (
	"bufio"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// folderWeb answers for any host from the file DIR/HOST/PATH. A file that opens
// with "HTTP/" is a whole response, and any other a body.
func folderWeb(dir string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, err := os.ReadFile(filepath.Join(dir, r.Host, r.URL.Path))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		response, err := http.ReadResponse(bufio.NewReader(strings.NewReader(string(data))), r)
		if err != nil {
			_, _ = w.Write(data)
			return
		}
		defer response.Body.Close()
		for name, values := range response.Header {
			w.Header()[name] = values
		}
		w.WriteHeader(response.StatusCode)
		_, _ = io.Copy(w, response.Body)
	}
}

// startProxy returns the address of a proxy that connects to no site: web answers
// for them all. It hands its clean-up to later.
func startProxy(web http.Handler, later func(func()), certificate tls.Certificate) string {
	secure := httptest.NewUnstartedServer(web)
	secure.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	secure.StartTLS()
	later(secure.Close)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect {
			tunnel(w, secure.Listener.Addr().String())
		} else {
			web.ServeHTTP(w, r)
		}
	}))
	later(proxy.Close)
	return proxy.URL
}

func tunnel(w http.ResponseWriter, to string) {
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer client.Close()
	server, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	defer server.Close()
	_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() { _, _ = io.Copy(client, server) }()
	_, _ = io.Copy(server, client)
}

// selfSigned returns a certificate for these hosts, and a file that holds it.
func selfSigned(t *testing.T, hosts ...string) (certificate tls.Certificate, file string) {
	public, private, _ := ed25519.GenerateKey(nil) // the default source cannot fail
	template := &x509.Certificate{DNSNames: hosts, NotAfter: time.Now().Add(time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if file = filepath.Join(t.TempDir(), "site.pem"); err == nil {
		err = os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, file
}
