package server

func (s *Server) addCrawlers() {}
