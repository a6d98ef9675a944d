pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract CoveredCalls {
    struct Option { address writer; address holder; uint256 size; uint256 strike; uint256 premium; uint256 expiry; bool done; }
    IERC20 public immutable quote;
    Option[] public book;
    mapping(uint256 => address) public approved;
    mapping(address => uint256) public proceeds;
    error NotHolder();
    error NotWriter();
    error Closed();
    constructor(IERC20 q) { quote = q; }
    function write(uint256 strike, uint256 premium, uint256 expiry) external payable returns (uint256) {
        require(msg.value > 0 && expiry > block.timestamp);
        book.push(Option(msg.sender, address(0), msg.value, strike, premium, expiry, false));
        return book.length - 1;
    }
    function buy(uint256 id, address recipient) external {
        Option storage o = _live(id);
        require(o.holder == address(0) && recipient != address(0));
        o.holder = recipient;
        require(quote.transferFrom(msg.sender, o.writer, o.premium));
    }
    function allow(uint256 id, address spender) external {
        if (book[id].holder != msg.sender) revert NotHolder();
        approved[id] = spender;
    }
    function assign(uint256 id, address from, address to) external {
        Option storage o = _live(id);
        if (o.holder != from || to == address(0)) revert NotHolder();
        if (msg.sender != from && msg.sender != approved[id]) revert NotHolder(); // fix: access-control assign
        delete approved[id];
        o.holder = to;
    }
    function exercise(uint256 id, address to) external {
        Option storage o = _live(id);
        if (o.holder != msg.sender) revert NotHolder(); // fix: access-control exercise
        o.done = true;
        require(quote.transferFrom(o.holder, address(this), o.strike));
        proceeds[o.writer] += o.strike;
        _send(to, o.size);
    }
    function cancel(uint256 id) external {
        Option storage o = _live(id);
        if (o.writer != msg.sender) revert NotWriter();
        require(o.holder == address(0));
        o.done = true; // fix: reentrancy cancel
        _send(msg.sender, o.size);
        o.done = true; // bug: reentrancy cancel
    }
    function expire(uint256 id) external {
        Option storage o = book[id];
        if (o.done || block.timestamp < o.expiry) revert Closed();
        o.done = true;
        (bool sent,) = o.writer.call{value: o.size}("");
        require(sent); // fix: unchecked-call expire
    }
    function collect(address writer) external {
        uint256 n = proceeds[writer];
        proceeds[writer] = 0;
        require(quote.transfer(writer, n)); // fix: access-control collect
        require(quote.transfer(msg.sender, n)); // bug: access-control collect
    }
    function _live(uint256 id) private view returns (Option storage o) {
        o = book[id];
        if (o.done || block.timestamp >= o.expiry) revert Closed();
    }
    function _send(address to, uint256 n) private {
        (bool ok,) = to.call{value: n}("");
        require(ok);
    }
}
