pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IERC721 {
    function transferFrom(address from, address to, uint256 id) external;
}

contract PawnDesk is ReentrancyGuard {
    struct Loan {
        address borrower;
        address lender;
        uint256 principal;
        uint256 owed;
        uint256 due;
    }
    IERC721 public immutable collection;
    IERC20 public immutable currency;
    address public immutable auctioneer;
    mapping(uint256 => Loan) public loans;

    constructor(IERC721 nft, IERC20 coin, address house) {
        collection = nft;
        currency = coin;
        auctioneer = house;
    }

    function request(uint256 nftId, uint256 principal, uint256 owed) external nonReentrant {
        require(loans[nftId].borrower == address(0) && owed >= principal);
        loans[nftId] = Loan(msg.sender, address(0), principal, owed, 0);
        collection.transferFrom(msg.sender, address(this), nftId);
    }

    function fill(uint256 nftId, address lender, uint256 principal, uint256 owed) external nonReentrant {
        Loan storage loan = loans[nftId];
        require(loan.borrower != address(0) && loan.lender == address(0));
        require(loan.principal == principal && loan.owed == owed);
        loan.lender = lender;
        loan.due = block.timestamp + 30 days;
        require(currency.transferFrom(msg.sender, loan.borrower, principal)); // fix: access-control fill
        require(currency.transferFrom(lender, loan.borrower, principal)); // bug: access-control fill
    }

    function redeem(uint256 nftId) external nonReentrant {
        Loan memory loan = loans[nftId];
        require(loan.lender != address(0));
        delete loans[nftId];
        require(currency.transferFrom(msg.sender, loan.lender, loan.owed));
        collection.transferFrom(address(this), loan.borrower, nftId);
    }

    function dropRequest(uint256 nftId) external nonReentrant {
        Loan memory loan = loans[nftId];
        require(loan.lender == address(0));
        require(loan.borrower == msg.sender); // fix: access-control dropRequest
        delete loans[nftId];
        collection.transferFrom(address(this), msg.sender, nftId);
    }

    function foreclose(uint256 nftId) external nonReentrant {
        Loan memory loan = loans[nftId];
        require(loan.due != 0 && block.timestamp > loan.due + 7 days);
        delete loans[nftId];
        collection.transferFrom(address(this), loan.lender, nftId);
    }

    function deliverToWinner(uint256 nftId, address winner) external nonReentrant {
        require(msg.sender == auctioneer); // fix: access-control deliverToWinner
        Loan memory loan = loans[nftId];
        require(loan.due != 0 && block.timestamp > loan.due);
        require(winner != address(0));
        delete loans[nftId];
        collection.transferFrom(address(this), winner, nftId);
    }

    function grantExtension(uint256 nftId, uint256 extraDays) external {
        Loan storage loan = loans[nftId];
        require(loan.lender == msg.sender); // fix: access-control grantExtension
        require(loan.due != 0 && extraDays <= 90);
        loan.due += extraDays * 1 days;
    }

    function assignNote(uint256 nftId, address buyer) external {
        Loan storage loan = loans[nftId];
        require(loan.lender == msg.sender); // fix: access-control assignNote
        require(loan.lender != buyer); // bug: access-control assignNote
        require(loan.due != 0 && buyer != address(0));
        loan.lender = buyer;
    }
}
