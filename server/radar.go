package server

func (s *Server) addRadar() error { return nil }
