terms:
  language: pt, por, portuguese, português
  wrappers: contactos, contato, morada, localização
  fillers: de, do, da, permitidos, estabelecimento
  placeholders: desconhecido
  negations: sem, não, proibido
  free: grátis, entrada livre
  streets: rua, praça, largo, travessa, estrada
  gone: cancelado, encerrado definitivamente
  personal: pessoal
  plain: dia
columns:
  name: nome, designação, denominação
  description: descrição
  summary: resumo
  website: sítio
  image: imagem
  phone: telefone, telemóvel
  address: morada, endereço, rua, artéria
  postcode: cep
  town: concelho, cidade, município
  area: freguesia, bairro
  hours: horário funcionamento
  closed: encerramento, folga, dia de descanso
  price: preço, preços, bilhete
  stars: estrelas, classificação
  amenities: comodidades, serviços
  cuisine: cozinha
  start: data início
  end: fim, data fim
  venue: local
  length: extensão
  duration: duração
  difficulty: dificuldade
  pets: animais
  parking: estacionamento
  wheelchair: acessível, acessibilidade
  breakfast: pequeno almoço, café manhã
  outdoorSeating: esplanada
  other: região, atualização, proprietário, camas, data registo
  type: modalidade
  capacity: utentes, nr utentes
  email: correio eletrónico
  houseNumber: porta, n porta
  airConditioning: ar condicionado
  balcony: varanda
  elevator: elevador
  remark: observações
classes:
  LodgingBusiness: alojamento, hospedagem
  Hotel: hotéis, pousada
  BedAndBreakfast: pensão
  Campground: parque de campismo
  Restaurant: tasca, marisqueira
  CafeOrCoffeeShop: pastelaria
  Winery: adega
  ExhibitionEvent: exposição
  Festival: feira
  TouristAttraction: atrações
  Museum: museu, museus
  Park: jardim
  Church: igreja, mosteiro, capela
  Castle: castelo
  Viewpoint: miradouro
  Store: loja
  HikingTrail: trilho, percurso pedestre
  VacationRental: moradia, alojamento local, casa de campo
  FarmStay: agroturismo, turismo rural
  FoodEstablishment: restauração
  Beach: praia
values:
  cuisine: {portuguese: portuguesa, chinese: chinesa, seafood: peixe}
fallbacks:
  town: localidade
  houseNumber: n.º
extras:
  bikeRental: aluguer de bicicletas
  halfBoard: meia pensão
