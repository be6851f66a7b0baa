LIB_LIBS += -lcsv
