pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface INft {
    function transferFrom(address from, address to, uint256 id) external;
    function safeTransferFrom(address from, address to, uint256 id) external;
}
contract NftLoans {
    enum Stage { None, Listed, Funded }
    struct Loan { Stage stage; address borrower; address lender; uint256 ask; uint256 due; }
    INft public immutable collection;
    IERC20 public immutable currency;
    mapping(uint256 => Loan) public loans;
    event Listed(uint256 id, address borrower, uint256 ask);
    constructor(INft c, IERC20 t) { collection = c; currency = t; }
    function onERC721Received(address, address from, uint256 id, bytes calldata data) external returns (bytes4) {
        require(msg.sender == address(collection), "collection"); // fix: access-control onERC721Received
        uint256 ask = abi.decode(data, (uint256));
        loans[id] = Loan(Stage.Listed, from, address(0), ask, 0);
        emit Listed(id, from, ask);
        return this.onERC721Received.selector;
    }
    function delist(uint256 id) external {
        Loan memory l = loans[id];
        require(l.stage == Stage.Listed, "stage");
        require(l.borrower == msg.sender, "borrower"); // fix: access-control delist
        delete loans[id];
        collection.safeTransferFrom(address(this), msg.sender, id);
    }
    function fund(uint256 id, address lender, uint256 ask) external {
        Loan storage l = loans[id];
        require(l.stage == Stage.Listed && l.ask == ask, "terms");
        l.stage = Stage.Funded;
        l.lender = lender;
        l.due = block.timestamp + 30 days;
        require(currency.transferFrom(msg.sender, l.borrower, ask)); // fix: access-control fund
        require(currency.transferFrom(lender, l.borrower, ask)); // bug: access-control fund
    }
    function repay(uint256 id) external {
        Loan memory l = loans[id];
        require(l.stage == Stage.Funded, "stage");
        delete loans[id];
        require(currency.transferFrom(msg.sender, l.lender, l.ask * 102 / 100));
        collection.transferFrom(address(this), l.borrower, id);
    }
    function extend(uint256 id, uint256 extra) external {
        Loan storage l = loans[id];
        require(l.stage == Stage.Funded && extra <= 90 days, "stage");
        require(msg.sender == l.lender, "lender"); // fix: access-control extend
        l.due += extra;
    }
    function buyOut(uint256 id) external {
        Loan storage l = loans[id];
        require(l.stage == Stage.Funded && block.timestamp < l.due, "stage");
        address old = l.lender;
        l.lender = msg.sender;
        require(currency.transferFrom(msg.sender, old, l.ask * 102 / 100));
    }
    function foreclose(uint256 id) external {
        Loan memory l = loans[id];
        require(l.stage == Stage.Funded && block.timestamp > l.due, "current");
        delete loans[id];
        collection.transferFrom(address(this), l.lender, id);
    }
}
