package server

func (s *Server) addLive() error { return nil }
